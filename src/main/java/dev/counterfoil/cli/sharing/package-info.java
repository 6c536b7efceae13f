/** The commands that share a book and bring colleagues to it. */
@NullMarked
package dev.counterfoil.cli.sharing;

import org.jspecify.annotations.NullMarked;
