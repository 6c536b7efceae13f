package dev.counterfoil.cli;

import dev.counterfoil.values.Role;
import picocli.CommandLine.Option;

/** The role that someone is given. */
public final class RoleOption {
    @Option(
            names = "--role",
            paramLabel = "ROLE",
            required = true,
            description = "auditor (reads), clerk (also issues and voids) or admin.")
    public Role role;
}
