#!/usr/bin/env -S python3 -IS
"""Stands in for the launcher, and adds --spark to each run.

The resident driver does the run if its socket is beside this file, and the real launcher otherwise.
"""
import io
import os
import socket
import struct
import sys

EXIT = 3


def is_run(arguments):
    specified = any(each.upper().startswith("/SPEC") for each in arguments)
    return specified or arguments[:1] == ["run"]


def relay(channel, arguments, given):
    def send(data):
        channel.write(struct.pack(">i", len(data)) + data)
        channel.flush()

    for words in [os.getcwd()], arguments, map("=".join, os.environ.items()):
        send(os.fsencode("\0".join(words)))
    while True:
        descriptor, length = struct.unpack(">ii", channel.read(8))
        if descriptor == EXIT:
            return length
        send(write(descriptor, channel.read(length)) if descriptor else given.read(length))


def write(descriptor, data):
    try:
        while data:
            data = data[os.write(descriptor, data):]
        return b""
    except OSError as failure:
        return failure.strerror.encode()


here = os.path.dirname(os.path.realpath(__file__))
launcher = os.path.join(here, "real-sluice")
resident = os.path.join(here, "socket")
call = sys.argv[1:]
if is_run(call):
    call.insert(call[0] in ("run", "sortcl"), "--spark=local[2]")
    if os.path.exists(resident):
        # Or the second run of a pipeline could hold the resident while it waits for the first.
        given = io.BytesIO(b"" if "--check" in call else sys.stdin.buffer.read())
        connection = socket.socket(socket.AF_UNIX)
        connection.connect(resident)
        sys.exit(relay(connection.makefile("rwb"), call, given))
os.execv(launcher, [launcher] + call)
