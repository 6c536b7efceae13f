package dev.counterfoil.sharing.host;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.platform.unix.LibC;
import com.sun.jna.platform.win32.Kernel32Util;
import java.net.Inet4Address;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** What this computer is called and where it is on the network. Nothing here asks the network. */
final class ThisComputer {
    private ThisComputer() {}

    static String name() {
        return ownName().replaceFirst("\\..*", "").replaceAll("[^\\p{L}\\p{N}_-]", "-");
    }

    /** Returns the names by which a router, a domain, Windows or multicast DNS may know it. */
    static List<String> hostNames() {
        return Stream.of(ownName(), name() + ".local")
                .filter(name -> name.matches("[\\w.-]+") && !name.startsWith("localhost"))
                .distinct()
                .toList();
    }

    /** Returns its IPv4 addresses, but for loopback and those that it gave itself for lack of a network. */
    static List<String> addresses() {
        List<String> addresses = new ArrayList<>();
        try {
            for (NetworkInterface adapter : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (adapter.isUp() && !adapter.isLoopback()) {
                    adapter.inetAddresses()
                            .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                            .forEach(address -> addresses.add(address.getHostAddress()));
                }
            }
        } catch (SocketException noNetwork) {
            return List.of();
        }
        return addresses;
    }

    static boolean has(String address) {
        return address.startsWith("127.") || addresses().contains(address);
    }

    static boolean isRoot() {
        return !Platform.isWindows() && LibC.INSTANCE.geteuid() == 0;
    }

    private static String ownName() {
        if (Platform.isWindows()) {
            return Kernel32Util.getComputerName();
        }
        byte[] name = new byte[256];
        LibC.INSTANCE.gethostname(name, name.length - 1);
        return Native.toString(name);
    }
}
