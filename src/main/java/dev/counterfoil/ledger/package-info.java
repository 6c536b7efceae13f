/** The book behind the door: reading, verifying, checking, setting up, copying and moving it. */
@NullMarked
package dev.counterfoil.ledger;

import org.jspecify.annotations.NullMarked;
