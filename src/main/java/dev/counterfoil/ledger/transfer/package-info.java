/** The book as a whole: set-up, backup, restore, move and upgrade. */
@NullMarked
package dev.counterfoil.ledger.transfer;

import org.jspecify.annotations.NullMarked;
