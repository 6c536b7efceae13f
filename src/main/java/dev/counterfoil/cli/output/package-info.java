/** What a command prints: text, tables and JSON lines. */
@NullMarked
package dev.counterfoil.cli.output;

import org.jspecify.annotations.NullMarked;
