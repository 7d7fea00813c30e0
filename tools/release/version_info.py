"""What Windows shows under the program's Properties. Imports only on Windows."""

from PyInstaller.utils.win32 import versioninfo

from tools.release import product

_US_ENGLISH, _UNICODE = 0x0409, 0x04B0


def version_info() -> object:
    numbers = (*map(int, product.VERSION.split(".")), 0)
    strings = {
        "CompanyName": product.PUBLISHER,
        "FileDescription": product.NAME,
        "FileVersion": product.VERSION,
        "InternalName": product.FOLDER,
        "LegalCopyright": product.COPYRIGHT,
        "OriginalFilename": f"{product.PROGRAMS['windows']}.exe",
        "ProductName": product.NAME,
        "ProductVersion": product.VERSION,
    }
    table = versioninfo.StringTable(
        f"{_US_ENGLISH:04X}{_UNICODE:04X}",
        [versioninfo.StringStruct(*pair) for pair in strings.items()],
    )
    language = versioninfo.VarStruct("Translation", [_US_ENGLISH, _UNICODE])
    return versioninfo.VSVersionInfo(
        ffi=versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[versioninfo.StringFileInfo([table]), versioninfo.VarFileInfo([language])],
    )
