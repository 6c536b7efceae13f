/** Counterfoil's tables, the roles that may use them, and the checks of a connection. */
@NullMarked
package dev.counterfoil.store.sql.admin;

import org.jspecify.annotations.NullMarked;
