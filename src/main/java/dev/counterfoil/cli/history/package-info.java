/** The commands that show and verify the history. */
@NullMarked
package dev.counterfoil.cli.history;

import org.jspecify.annotations.NullMarked;
