/** The commands that find what is wrong in a database, and mend a native sequence. */
@NullMarked
package dev.counterfoil.cli.inspection;

import org.jspecify.annotations.NullMarked;
