package dev.counterfoil.sharing.host;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to share. What is null or empty stays as it was last given, and at first takes its default.
 *
 * @param listen the one address of this computer to listen on besides loopback, or {@code *} for all, the default
 * @param port by default the first free one from 15432
 * @param programs the folder of PostgreSQL's programs; by default they are looked for
 * @param networks those that may connect besides the local one, such as {@code 10.8.0.0/24}; or {@code none}
 * @param autostart whether the server runs from the user's login on, which is the default
 */
public record HostOptions(
        @Nullable String listen,
        @Nullable Integer port,
        @Nullable Path programs,
        List<String> networks,
        @Nullable Boolean autostart) {}
