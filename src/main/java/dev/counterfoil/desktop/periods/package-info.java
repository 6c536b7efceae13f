/** The account of each period, and the forms that account for its numbers. */
@NullMarked
package dev.counterfoil.desktop.periods;

import org.jspecify.annotations.NullMarked;
