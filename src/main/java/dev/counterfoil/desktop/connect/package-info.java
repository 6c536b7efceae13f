/** Choosing a book: the first run, saved connections, passwords, and the practice book. */
@NullMarked
package dev.counterfoil.desktop.connect;

import org.jspecify.annotations.NullMarked;
