/** Where one user's own files lie, and how they are written without giving a password away. */
@NullMarked
package dev.counterfoil.workstation.files;

import org.jspecify.annotations.NullMarked;
