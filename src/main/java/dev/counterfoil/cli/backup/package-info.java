/** The commands that back up, restore and move a whole book. */
@NullMarked
package dev.counterfoil.cli.backup;

import org.jspecify.annotations.NullMarked;
