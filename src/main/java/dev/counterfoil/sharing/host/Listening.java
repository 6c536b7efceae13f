package dev.counterfoil.sharing.host;

import dev.counterfoil.model.InvalidInputException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the server can be reached, and from where.
 *
 * @param address one of this computer's, or {@link #EVERYWHERE}; loopback is always served too
 * @param networks those that may connect besides the local one
 */
record Listening(String address, int port, List<String> networks) {
    static final String EVERYWHERE = "*";
    static final String LOOPBACK = "127.0.0.1";

    /** Not 5432, where the server that comes with PostgreSQL's programs listens. */
    private static final int FIRST_PORT = 15432;

    private static final String BYTE = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final String IPV4 = BYTE + "(\\." + BYTE + "){3}";

    /** Applies options to the earlier settings, if there are any, and refuses what cannot work. */
    static Listening of(HostOptions options, @Nullable Listening earlier) {
        String address = options.listen() != null
                ? checked(options.listen().strip())
                : earlier != null ? earlier.address : EVERYWHERE;
        List<String> networks = options.networks().isEmpty() && earlier != null
                ? earlier.networks
                : options.networks().stream()
                        .filter(network -> !network.equals("none"))
                        .toList();
        for (String network : networks) {
            if (!network.matches(IPV4 + "/(3[0-2]|[12]?\\d)")) {
                throw InvalidInputException.because("sharing.not-a-network", network);
            }
        }
        Integer port = options.port() != null ? options.port() : earlier != null ? Integer.valueOf(earlier.port) : null;
        if (port == null) {
            return IntStream.range(FIRST_PORT, FIRST_PORT + 100)
                    .mapToObj(each -> new Listening(address, each, networks))
                    .filter(Listening::isFree)
                    .findFirst()
                    .orElse(new Listening(address, FIRST_PORT, networks));
        }
        if (port < 1024 || port > 65535) {
            throw InvalidInputException.because("sharing.not-a-port", port);
        }
        return new Listening(address, port, networks);
    }

    private static String checked(String address) {
        if (address.equals(EVERYWHERE) || address.equals("0.0.0.0")) {
            return EVERYWHERE;
        }
        if (address.equalsIgnoreCase("localhost")) {
            return LOOPBACK;
        }
        if (!address.matches(IPV4) || !ThisComputer.has(address)) {
            List<String> own = new ArrayList<>(ThisComputer.addresses());
            own.add(LOOPBACK);
            throw InvalidInputException.because("sharing.not-own-address", address, own);
        }
        return address;
    }

    boolean isLoopback() {
        return address.startsWith("127.");
    }

    /** Returns the addresses at which other computers can reach the server now. */
    List<String> addresses() {
        return address.equals(EVERYWHERE)
                ? ThisComputer.addresses()
                : ThisComputer.has(address) ? List.of(address) : List.of();
    }

    List<String> addressesWithPort() {
        return addresses().stream().map(each -> each + ":" + port).toList();
    }

    /** Returns this computer's names, which outlast a change of address, and then its addresses. */
    List<String> hosts() {
        return Stream.concat(isLoopback() ? Stream.of() : ThisComputer.hostNames().stream(), addresses().stream())
                .toList();
    }

    /** Tells whether no program listens on the port. */
    boolean isFree() {
        Stream<String> others = address.equals(EVERYWHERE) ? Stream.of("0.0.0.0") : addresses().stream();
        return Stream.concat(Stream.of(LOOPBACK), others).allMatch(each -> {
            // Bound but never listening, so that no firewall asks about Counterfoil itself.
            try (Socket socket = new Socket()) {
                socket.setReuseAddress(true);
                socket.bind(new InetSocketAddress(each, port));
                return true;
            } catch (IOException e) {
                return false;
            }
        });
    }
}
