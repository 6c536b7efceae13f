/** Gives each row of a sheet its number. */
@NullMarked
package dev.counterfoil.exchange.sheet;

import org.jspecify.annotations.NullMarked;
