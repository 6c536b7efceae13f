/** The commands and options that put a number into a document. */
@NullMarked
package dev.counterfoil.cli.documents;

import org.jspecify.annotations.NullMarked;
