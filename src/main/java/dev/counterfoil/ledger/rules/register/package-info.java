/** The import of numbers that were kept elsewhere. */
@NullMarked
package dev.counterfoil.ledger.rules.register;

import org.jspecify.annotations.NullMarked;
