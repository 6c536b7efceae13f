package dev.counterfoil.sharing.host;

import com.sun.jna.Platform;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of the server's two configuration files. */
final class ClusterSettings {
    private static final String HEAD = "# Counterfoil writes this file anew each time that it starts the server.\n";

    private ClusterSettings() {}

    static String server(Listening listening) {
        String addresses = listening.address().equals(Listening.EVERYWHERE)
                ? Listening.EVERYWHERE
                : Stream.of(Listening.LOOPBACK, listening.address()).distinct().collect(Collectors.joining(","));
        // On Windows and macOS the default way to sync stops at the disk's own cache.
        String system = Platform.isWindows()
                ? "wal_sync_method = fsync\n"
                : "tcp_keepalives_count = 3\n"
                        // The system removes shared memory of the usual kind when its user logs out.
                        + "dynamic_shared_memory_type = mmap\n"
                        + (Platform.isMac() ? "wal_sync_method = fsync_writethrough\n" : "");
        return HEAD + """
                listen_addresses = '%s'
                port = %s
                unix_socket_directories = ''
                max_connections = 200
                shared_buffers = 64MB
                max_wal_size = 256MB
                ssl = on
                ssl_min_protocol_version = 'TLSv1.2'
                password_encryption = 'scram-sha-256'
                fsync = on
                synchronous_commit = on
                full_page_writes = on
                lc_messages = 'C'
                log_checkpoints = off
                log_min_error_statement = panic
                # A colleague's computer that falls asleep must not keep a counter locked.
                tcp_keepalives_idle = 20
                tcp_keepalives_interval = 5
                """.formatted(addresses, listening.port()) + system;
    }

    /** The first line that fits decides, and a connection that fits none is refused. */
    static String access(Listening listening) {
        String powerful = Cluster.SUPERUSER + ",+" + Cluster.HOST_GROUP;
        StringBuilder rules = new StringBuilder(HEAD)
                .append("hostssl all " + powerful + " 127.0.0.1/32 scram-sha-256\n")
                .append("host all " + powerful + " all reject\n");
        Stream.concat(Stream.of("127.0.0.0/8", "samenet"), listening.networks().stream())
                .forEach(network ->
                        rules.append("hostssl " + Cluster.DATABASE + " all " + network + " scram-sha-256\n"));
        return rules.toString();
    }
}
