/** A counter's history, and what can be done to one of its numbers. */
@NullMarked
package dev.counterfoil.desktop.history;

import org.jspecify.annotations.NullMarked;
