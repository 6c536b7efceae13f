package dev.counterfoil.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrivesTest {
    @ParameterizedTest
    @CsvSource({
        "/mnt/a,nfs4,true",
        "/mnt/a,cifs,true",
        "/Volumes/a,smbfs,true",
        "/a,fuse.sshfs,true",
        "\\\\office\\books,NTFS,true",
        "C:\\books,NTFS,false",
        "/home/a,ext4,false",
        "/media/a,fuseblk,false"
    })
    void networkSharesAreToldFromLocalDisks(String path, String type, boolean share) {
        assertThat(Drives.isNetworkShare(path, type)).isEqualTo(share);
    }

    @ParameterizedTest
    @CsvSource({
        "/anna/OneDrive/books,OneDrive",
        "/anna/OneDrive - Acme Ltd/books,OneDrive",
        "/anna/Library/CloudStorage/OneDrive-Personal/books,OneDrive",
        "/anna/Cloud/books,OneDrive",
        "/anna/Dropbox (Acme)/books,Dropbox",
        "/anna/Dropboxes/books,",
        "/anna/Cloudless/books,"
    })
    void syncedFoldersAreKnownByNameOrFromTheEnvironment(String path, String service) {
        assertThat(Drives.findSyncService(Path.of(path), Map.of("OneDrive", "/anna/Cloud", "OneDriveConsumer", "")))
                .isEqualTo(Optional.ofNullable(service));
    }

    @Test
    void aLinkIntoASyncedFolderIsFollowed(@TempDir Path folder) throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("books"), Files.createDirectory(folder.resolve("Dropbox")));

        assertThat(Drives.findSyncService(link.resolve("not/yet/made.mv.db"))).contains("Dropbox");
        assertThat(Drives.isOnNetwork(link.resolve("not/yet/made.mv.db"))).isFalse();
    }
}
