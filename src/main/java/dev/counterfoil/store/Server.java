package dev.counterfoil.store;

import dev.counterfoil.values.Engine;
import dev.counterfoil.values.Role;
import org.jspecify.annotations.Nullable;

/**
 * What a store knows of its database.
 *
 * @param login the database login, or null where there are none
 */
public record Server(
        Engine engine, String version, @Nullable String login, Role role, boolean managesUsers) {}
