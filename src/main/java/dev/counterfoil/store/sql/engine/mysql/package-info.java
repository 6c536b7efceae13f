/** MySQL and MariaDB. */
@NullMarked
package dev.counterfoil.store.sql.engine.mysql;

import org.jspecify.annotations.NullMarked;
