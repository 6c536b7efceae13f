/** What the layers pass among themselves, how an entry reads, and whether two counters can give one number. No API, and no I/O. */
@NullMarked
package dev.counterfoil.values;

import org.jspecify.annotations.NullMarked;
