/** The commands that read and write registers, sheets and exports. */
@NullMarked
package dev.counterfoil.cli.files;

import org.jspecify.annotations.NullMarked;
