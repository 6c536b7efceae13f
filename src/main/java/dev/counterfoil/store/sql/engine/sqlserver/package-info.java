/** SQL Server. */
@NullMarked
package dev.counterfoil.store.sql.engine.sqlserver;

import org.jspecify.annotations.NullMarked;
