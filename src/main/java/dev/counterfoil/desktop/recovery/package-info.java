/** Putting a book on hold, and going on after a restore. */
@NullMarked
package dev.counterfoil.desktop.recovery;

import org.jspecify.annotations.NullMarked;
