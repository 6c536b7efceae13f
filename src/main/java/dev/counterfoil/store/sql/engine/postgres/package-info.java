/** PostgreSQL. */
@NullMarked
package dev.counterfoil.store.sql.engine.postgres;

import org.jspecify.annotations.NullMarked;
