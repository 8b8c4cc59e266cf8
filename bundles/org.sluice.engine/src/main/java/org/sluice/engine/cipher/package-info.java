/**
 * The modes that are built on the JDK's AES and digests: FF1, CMAC and SIV. Their results are
 * stored data, which docs/constructions.md specifies. One thread uses an instance of any class
 * here.
 */
package org.sluice.engine.cipher;
