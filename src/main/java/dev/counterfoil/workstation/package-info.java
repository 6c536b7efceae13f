/** What one computer keeps for the window and the command line: connections, passwords and the embedded book. */
@NullMarked
package dev.counterfoil.workstation;

import org.jspecify.annotations.NullMarked;
