/** Backing a book up, restoring it, and moving it to another database. */
@NullMarked
package dev.counterfoil.desktop.backup;

import org.jspecify.annotations.NullMarked;
