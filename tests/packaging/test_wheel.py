import tomllib


def test_the_wheel_lists_every_package_in_the_tree(pytestconfig):
    root = pytestconfig.rootpath
    settings = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
    in_the_tree = {
        ".".join([package, *module.parent.relative_to(root / folder).parts])
        for package, folder in settings["package-dir"].items()
        for module in (root / folder).rglob("*.py")
    }
    assert set(settings["packages"]) == in_the_tree
