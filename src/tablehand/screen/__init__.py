"""The projected table screen. It sees only the public view and the art."""
