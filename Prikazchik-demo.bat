@echo off
chcp 65001 >nul
if exist "%~dp0Prikazchik.bat" "%~dp0Prikazchik.bat" demo
echo Похоже, файл запущен прямо из архива или без остальных файлов Приказчика.
echo Щёлкните по архиву правой кнопкой, выберите «Извлечь всё» и запустите Prikazchik-demo из появившейся папки.
pause
exit /b 1
