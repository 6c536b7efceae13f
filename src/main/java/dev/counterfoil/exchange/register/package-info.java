/** Reads a register that was kept elsewhere, ready to be imported. */
@NullMarked
package dev.counterfoil.exchange.register;

import org.jspecify.annotations.NullMarked;
