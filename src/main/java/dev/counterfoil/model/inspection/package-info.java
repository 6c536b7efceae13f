/** What is wrong in a database, and the mending of native sequences. Part of the API. */
@NullMarked
package dev.counterfoil.model.inspection;

import org.jspecify.annotations.NullMarked;
