/** Judges other programs' counters and plans their repair, from what a store has found. Nothing here needs a book. */
@NullMarked
package dev.counterfoil.inspect;

import org.jspecify.annotations.NullMarked;
