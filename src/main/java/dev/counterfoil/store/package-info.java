/** The seam between the rules and a database. A store keeps what it is given and knows no rule. */
@NullMarked
package dev.counterfoil.store;

import org.jspecify.annotations.NullMarked;
