/** The language server: a translation between the protocol and the language's editor services. */
package org.sluice.cli.lsp;
