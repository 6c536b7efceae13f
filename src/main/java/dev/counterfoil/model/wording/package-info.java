/** What an entry holds, as messages that can be said in any language. */
@NullMarked
package dev.counterfoil.model.wording;

import org.jspecify.annotations.NullMarked;
