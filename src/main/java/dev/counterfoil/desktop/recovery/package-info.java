/** Verifying a book, and going on after a hold or by a reset. */
@NullMarked
package dev.counterfoil.desktop.recovery;

import org.jspecify.annotations.NullMarked;
