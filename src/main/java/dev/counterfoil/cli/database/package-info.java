/** The commands that connect to a database, set it up, check it and give out its roles. */
@NullMarked
package dev.counterfoil.cli.database;

import org.jspecify.annotations.NullMarked;
