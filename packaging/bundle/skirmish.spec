# The PyInstaller recipe. make.py runs it where the wheel is installed, since PyInstaller cannot
# follow an editable install.
import sys
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)

import contents
import notices
from icon import write_icon

from skirmish_gui.system_advice import X11_LIBRARIES

work = Path(workpath)
found = Analysis(
    [find_spec("skirmish_gui.__main__").origin],
    hiddenimports=collect_submodules("skirmish_gui"),
    datas=collect_data_files("skirmish_gui") + copy_metadata("skirmish-gui"),
    excludes=contents.UNUSED_MODULES,
)
files = [entry for entry in found.binaries + found.datas if contents.is_wanted(*entry[:2])]
names = {name for name, _, _ in files}
if sys.platform == "linux" and (missing := X11_LIBRARIES.keys() - names):
    sys.exit(f"Install these libraries, so that they can be bundled: {', '.join(sorted(missing))}")

# Many modules are loaded only when they are needed, and PyInstaller passes over one that it cannot
# import, so no run of the program would be sure to miss it.
package = Path(find_spec("skirmish_gui").origin).parent
if missing := set(package.rglob("*.py")) - {Path(source) for _, source, _ in found.pure if source}:
    sys.exit(f"These modules were not collected: {', '.join(sorted(map(str, missing)))}")

# The program would do without these in silence, and refuse the pictures that they read.
for reader in ["_webp.", "_pi_heif."] if find_spec("pi_heif") else ["_webp."]:
    if not any(Path(name).name.startswith(reader) for name in names):
        sys.exit(f"This reader of pictures was not collected: {reader}")

extensions = [Path(name).parts[0] for name, _, kind in files if kind == "EXTENSION"]
loader = ["PyInstaller"]  # its loader starts the program
notices.gather([name for name, _, _ in found.pure] + extensions + loader, names, work / "licences")
files += Tree(str(work / "licences"), prefix="licences")

modules = PYZ(found.pure)


def program(name, **options):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, **options)


def windows_details():
    """Windows calls a program by its description, under Open with and on the taskbar."""
    from PyInstaller.utils.win32 import versioninfo as info

    release = version("skirmish-gui")
    numbers = (*map(int, release.split(".")), 0)
    texts = {"FileDescription": "Skirmish", "ProductName": "Skirmish", "ProductVersion": release}
    english, unicode = 0x0409, 0x04B0
    strings = [info.StringStruct(*each) for each in texts.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


if sys.platform == "win32":
    look = {"icon": write_icon(work), "version": windows_details()}
    programs = [program("skirmish", **look), program("skirmish-gui", console=False, **look)]
else:
    programs = [program("skirmish", console=sys.platform != "darwin")]
folder = COLLECT(*programs, files, name="skirmish")

if sys.platform == "darwin":
    layouts = {
        "CFBundleTypeName": "Skirmish layout",
        "CFBundleTypeExtensions": ["skirmish"],
        "CFBundleTypeRole": "Editor",
    }
    BUNDLE(
        folder,
        name="Skirmish.app",
        icon=write_icon(work),
        version=version("skirmish-gui"),
        info_plist={"CFBundleDocumentTypes": [layouts], "CFBundleLocalizations": ["en", "ru"]},
    )
