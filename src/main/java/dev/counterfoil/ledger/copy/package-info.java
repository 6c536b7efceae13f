/** The entries that a computer keeps outside the database, and the rule that compares them with the book. */
@NullMarked
package dev.counterfoil.ledger.copy;

import org.jspecify.annotations.NullMarked;
