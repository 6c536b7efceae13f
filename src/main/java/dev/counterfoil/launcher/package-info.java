/** Starts one of the two front ends, which do not know each other. */
@NullMarked
package dev.counterfoil.launcher;

import org.jspecify.annotations.NullMarked;
