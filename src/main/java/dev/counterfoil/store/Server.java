package dev.counterfoil.store;

import dev.counterfoil.model.Engine;
import dev.counterfoil.model.Role;
import org.jspecify.annotations.Nullable;

/**
 * What a store knows of its database.
 *
 * @param login the database login, or null where there are none
 */
public record Server(
        Engine engine, String version, @Nullable String login, Role role, boolean managesUsers) {}
