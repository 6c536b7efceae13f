/** The writes that take a number, or say something about one. */
@NullMarked
package dev.counterfoil.ledger.rules.numbers;

import org.jspecify.annotations.NullMarked;
