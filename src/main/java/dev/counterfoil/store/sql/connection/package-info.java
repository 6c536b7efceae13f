/** Connections to a database: where they come from, how long they wait, and what their failures mean. */
@NullMarked
package dev.counterfoil.store.sql.connection;

import org.jspecify.annotations.NullMarked;
