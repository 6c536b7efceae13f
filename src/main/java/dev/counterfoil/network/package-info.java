/** What must be settled before a database server is reached, by the store and by those who write its URL. */
@NullMarked
package dev.counterfoil.network;

import org.jspecify.annotations.NullMarked;
