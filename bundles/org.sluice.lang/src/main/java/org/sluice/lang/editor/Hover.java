package org.sluice.lang.editor;

import org.sluice.engine.plan.Span;

/** Help on a word. Both parts are plain text that may quote the script, and never markup. */
public record Hover(Span at, String title, String text) {}
