/** The screens that read and write files: import, number a sheet, reconcile, report and export. */
@NullMarked
package dev.counterfoil.desktop.files;

import org.jspecify.annotations.NullMarked;
