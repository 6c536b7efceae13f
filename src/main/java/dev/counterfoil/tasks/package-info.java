/** What a person does, each with a plan to show, a run and one outcome. The window and the command line only ask and show. */
@NullMarked
package dev.counterfoil.tasks;

import org.jspecify.annotations.NullMarked;
