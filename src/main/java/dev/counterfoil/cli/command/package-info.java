/** What every command is built from: the options that all take, the open book, and the exit codes. */
@NullMarked
package dev.counterfoil.cli.command;

import org.jspecify.annotations.NullMarked;
